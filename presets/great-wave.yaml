format: 1
description: Prussian blue woodblock on cream
credit: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Katsushika Hokusai, The Great Wave off Kanagawa (about 1831)
  weight: 1.0
  code:
    fingerprint: cb5cb295616c174b
    picture: c30f5213655d2be4
    ks: -10
    style-size: 512
    values: |
      cCi1PwSm4j6yADw/4a04PzCtmT6wpEo/otsKPyifwL3eH9Q+fRyaPz5rF0Ad1ZM/ZQ4YP0z9dr4K
      msM+8D5AvszVcD+tA7Y/3iusP+7GwD8CqWM/ez4JP0zwkL4Ua2M/U1UBQEcofj+k2a4+wBpjP2IO
      0z6dtCY/1yG9P6sihD+cGTs/xtZbP8Q5vj4s2GI/XuukPpLoRT+wH/89KvmRP1DGVz95sBY/ABgx
      vjh+Rj9km0w/O40gPy8ghz82oPI+YCloP+zlGD+dw0w/zFJiP04Khj8CMo0/An/vPy5BUz8SjmA/
      4CaAPkIQ2z6yFGg/kDP6PpD0Qj+aHTI/KEkSP/vSsD+sk1I/VYBkP5rbzj+oiXw+tCSPP9BkIz/e
      XTM/1b16P3DKxD5abiQ/bXpOPzYoMT9r6GU/raUGP6+jZT9FbWw/uKMaP8N2Tz8AMV08q+7kPxKW
      gD9Rjww/pFYBP9y2Vj4v6QlAD4QKQPerTD/wONQ+DPdzP5ZUKD/uiem+4K5XPrwrXz+sj3I+Fm9o
      P4Bm/j/k6ZI+cio+P5Hggj+WYXA/w2mEP3Yg4T7YRGg+0FB1PpTH9D4sCVc/EFZvP7ybej9uPEM/
      3L4rP5MahD9a0KA+AOvvO5ajeT90jyQ/RvxyP+qqbj+0PH0+fFplvqz+Fj9wZAo/tgiSP4yjPD8a
      12o/wP+rP6T5kT+ck/A+p6snP8DW8D74YJ89mgOeP8TUlD52iKg/fliHPleWRD+rTys/RdIfPx7I
      sT7PA10/NGEFP0hcxT1xl7M/F5SLv4C2BT++KGk/icR0P3UVhj/HtQA/qdhzP5Yerz7uyitAm787
      P/HtlD+czwQ+6YAuP4DYcj/JE4A/NEp2v3LMTT98HDg/iGT7Prf9JT+nqV4/HB6SP9Duyj+WWcA/
      68aaP+ViKz+hf1w/wPd7PdTfZT8quaI/fAp0P++QKT9Mpzs+rMU+P/zraT/EnOg/j6L+P3PkQT8S
      +O0+pFLXPm+YmD9WYEk/EaSiP7hr4z4eMS4/rDofP7rpWj+MgrA+C1lDP3Fvdj9fwV8/gXI2P1Cs
      KT80ijk/wNU0PYxaNj98x28/NgeoPqZ7pT/eR6o/AsUwP9SlNT9F2RE/cp4gP7K1QT86+us+WnjZ
      Pp3HFj/CFTU/YD0OP8AYKD/DAm0/6BoLP/gN2j4fzAQ/EHYnPwbT/D74iDU/GMY9P8MjNT+5WnY/
      pVJTP8RUGj+0tOI+y40gP4YoZT9fO1k/7WQeP4MHTz/MI1M/u9x2P9ZGGT/9riI/5dUkP0TmSz8X
      h4E/lJU/P0T0ET5EYGA+qa4kP5xgMD9pqT4/bpnePp5NPT9wSTc/UjQxP2zv7j4Y4Qo/BfUOP3CS
      zj1MUwg/hjskPyrFID9AHiY/ZGgeP5YGMj/sYDs/8mnRPlRo9j5Jenc/j+YOP+GwJT+k3Bo+ZXcS
      PzLjPj8RA1Y/8K0bP2I99z7AkSI/uV0WP9lXHT/Lri0/1vfaPta0JT/qBjo/ALvRO8BTYj/5s4M/
      NpbvPizpXz9gmRo/an0tPxZ8ZT8g29o+uFrtPmBKYj626Sk/7CQoPpwMdz4IOXE/M0wSPxsgbj8u
      ufI+0GKYPu6s/D4oPOc+/mUNP8ZENz++Ra8+cJxnP7A7OD545hA/zo8vP2wLWz+0xxQ/qwYOP6Az
      ML0KbzI/DLqePuDvBz+UC7Q+8nE4P6xZIT9cOSk/HQ+DP9WqMz/mxEM/t3dRP/ay1z77XYI/LOuQ
      P+b5Kj9EteE+leaDPwMnhD/tmBw/QMb3PuzdPD/SA24/FGiVPxAGiT8ws0Q/ntl3P72VRT/dyF8/
      b+alP1u4YD8PS4I/QHkWP2bRRT9ltHI/3M8SP0R9CD/gjyA/6zxSP0a0kz9YrgM/RYptP4aBaj+J
      LWA/W9N3P8jEPj+TvVc/XDSJPwb2Tz8ASg8/ktk7Pw7nDz/QYBo/ZmMDP223Jz9PxUw/Y6NRP+7o
      Xj9nenA/gclKP2vOMj8xc0Y/sJs4P6DHKz99HC4/+UxKPwKn6z42kYg/v48BP79CVT92pDo/3YZ7
      P/ZPgz8kITY/WLSAP5d1WD9avB8/JRmXPwRqbz+/lY0/ymZRP5KLqj+8GRI/tAtcP1JQPz8qOAY/
      mpAJP/xgSj/w2CY/pCFvPgyR6j5yXUc/DbS+P4CKPj/IKnY/pC1jPwjOTD+CTBA/9fuBP5f4iT/c
      UHE/opApP56IOT8Dv1A/48dIP078Kz/koB8/pSlLP6yTKj+nDWo/v9aEP5lpgT9TNIY/bKkyP9x0
      LT/AJEs/6agvP9mSVD/Uky0/lFU1Pwv8MT9mmVc/oeKIP3oRaj/iXy4/JG8aP3jfJz8KPB0/cPEx
      P17HjD835YY/VZRaP0RoYz+hLRU/N9osP3i6Xz/Aee4+VPgeP55pDD96ymc/MQ5AP/f4bj96RXo/
      XTxSPx6SKT9AJI8/j1MoP7rXAj8In4Y/DgpbP7bcYT9UMDs/hY9YP2whNz9GPGs/I+8xP0gPiD8d
      4TE/ZEQsP7QvOz9awkQ/HY1bP1SjMT8J5W4/cMxAP5fMhD80oi0/nZpIP44uBD8E8jE/Fi37PkgY
      bj9ZDWk/MB6RPzTcLj9y208/jmAoPzaGfz/yFk0/kmPvPgVILD8s818/dBpOP3j7QT/5QEE/VwEp
      P87OWz8gjzo/GLPHPj7cVz/J9kU/gX0DP0vTLz+MBGU/8VyCP/C9Vz8qjCY/pN5kP4opMz/ZaZQ/
      vt2JPx2WIz/8aik/bOBeP2hmfj+x5TE/ZKJPP8AfHz8vuEg/suC1P9FJoT+r8W0/19pNP6Y5Pj/K
      u0o/SsIiPyA/Uz+24+A+NjtGP8LHYj9tOkI/ti8KP7q4Uj9MXlA/+kOCP3QxJD8r10c/xgRbP1CU
      uD85hYw/sKA/PyirVj9r1z4/mm4XP1lPgT9aGVI/KgtcP7lbKz/WRAM/bZo+P27KQz8JXTI/kqcy
      P3NxHz+WRk8/O6MgP1ASEj9QQQw/ggE1P/APED+VxHA/gJ1BP0eAkz+jch4/JkMUPwn9oj8HXBE/
      +VqePy91Zj9PgWM/w5lxP46FZz9QpTk/GLCdPoKfgT9F9hc/1nILP5qaiD/HX3Q/Er7EPxsqiD86
      uy8/YKS7P7xaQz+4Lfg+QKJ1P+LKNT+94hw/PACCP+6RGkBBrEk//p5NPzlocz+V9oM/OzBSPyxc
      YT8NW4s/WQw5P1Z+kD9lsFc/htgwP2w0gD7ieNE+q2NvP9DVxz95YYk/olyeP/Jtuz7WYrs/VBuS
      P7Q1YT+yS9I+KTSQP0La8j7MHYE/dd1CP1CoTz/ekAU/NjCbP+4JlD6ISeA/8hMPP9nyeT83snw/
      R0xIP8rf/j7krpk+CwNuP6Awuj5wi80+pvolP2kuiD8eHk4/pp5FP3Pmkz/wonI/StUyPyAquz/c
      SUI/L4xEPybxHD9ck4E/ijucP/mTGj/mpCs/gRSIP2POfz/cnko/vOJXPzlaVz+oNwE/i3ZmPzzr
      LD9o6bM/7rKCP8HBgT+GTtA/lvyfP3nxfD8YP4E/5BhUP8INvj8pRVI/9r4UPyQZXz9aYu4/ujPH
      P7+dFz+2veM+o2BMP0+ijT/R5io/5HDeP7PoEj9WxPk+HjE/P6uyhD/2CbU/5wZ7P9bMXT/4w9c/
      H8ZPP1KoGz/q8qY/Wzg/P1bIXD/2mEw/bLPiPtKj4z4Mmcg+3M6WP8JcET/bVCM/8jchP4rkcD+c
      /l4/ovxUP9IhGT8+slE/qL5dPzTF9z76uWU/1q+RP+RhLj8wXZk/7LwZP8gkoj/p4pY/gB6/P/M8
      jj/PYqA/ysS5P9K3ej+YimA/8OKUP2Sluj+juzY/CLCJP1Kjkj98SpE/T2FwP8rJ0z+UWyY/VKlW
      P2SP/z7YLhM/hayaP5u3iT84t8w+ER6uPyo6fT8/TJs/y5eYP3hWTz8sXrI/ZtVBPxYwIz86M1c/
      FH2oPyvVmj8WsZE/IMVHP74YlD+2IOo/elzUP3hKoj++YBU/fUGOP5IA7T8XHjY/GFWBPwi6zD+n
      iEQ/VMCCP9f1fD8CndI/TUqAP7nPVT9VHJI/fKgYPx5yMz96Umo/kjFfP47biT96mFg/BnjKPj8h
      cT8FY50/OCSaP1AOYz6EMSw/osjvPg04Xz9U7RQ+jD6ZPvktdj/ooEk/gqDePqwPoj8IQzo+SBHT
      PWAemj4wvTE/nIAbP0BTMD2wsI0/5ugSP8eXfj86uaM+BFKNPhwfUj5whKc+iGqaPlgFvj0DFE8/
      QlLKPmrCxD4Jl/s/sNdHPzDztj9OS20/ImYyP5aymj5W/aE/syCMPz+L6D/uOvo/aCMKQGTbzD9/
      Gbk/tnOlP0Z6lT+Ylh8/9Oj7PtzZWj+gvx1AnkTgP5WAIT9O5Pk/jiTgPsadnD/cHqM+bXdMP3jQ
      zz+2Bmw/crH1PwrWCj9giLw/vsIBQCCKrD0VMZW99FMUPmVkcD7GrFm8iTwfvXon2T3Tqx6+ItaF
      PJ2TkT625TU+AA2nvTUNhT5m+PM9vOQXPkp0gb49HXO+LaLdvDuEuz1JWOS9cScLPFZb773GHwu+
      ovC4PV5jwzt7mCK97JA7vglDWL5594K+4txpPRXVyzydURW9KN85PQDnej3r/nK9Nd3cPkIqvjyh
      lXc+AlnfPv4lZbxTRWu8fN3zPa4HQj7lKa+9D3GavXG9Hr6F65W9Arblvb1N0L3wkLO9OFufvYPY
      +z4sbuO98uayvWytkj3NYRw+xJMSPuS94zvtCJC+SskFPU4hhr3Z4Gs+0MuWvhlaHr5Rvz2+tlHg
      vVcdw72jgKG8NfTWPeZvQj3XCrc9Bnlkvj6MsT0FKm29WcHdO8dhGj6DE9C8cCMavp9dKr221Z49
      uYzIPad5ubziW7a9GE/QPCTnTb6IEbm+SIifPQlACz4zVZU+4jJevmq2Eb6cffM9nn0HvSP/2L2v
      2RG+852AvfpLBL6baL29PUGXvbb0+b2+MuK9PVzdPJYFRD2k2eK81xwVvpjcEj8P+tW8oYqXurQY
      Jb7pDU098MJbvn0Dq72U2cu9RmzZvQnJkL7yImI+n1D1PTMYab77WIi74J0nPJ5KNT74+HE9WFQQ
      PZj+nz34yGO97MI0vW9hBr4xaiQ92kIWvjH55Lxnmmk+nG/NvRa7Er3vugi9ayKkvthVcL6ZMJU8
      Uz1YvqR53L1bBAa+hVlYvgcUOjzVTwC+EBPzvdxjlr5pOKe9UkmKvQsZiz3BlmK+hOqRvoNeGT2K
      6Xi+AakBvr9VHb4xyXS9W+3mveckWb6RdSK+EgAQvqvR971mHDK+76NJvrwaAr5Mzda+bLIZvqxF
      8b0+oYC+pqs5vuCDTLxrtgi+bYm4vS7mAb74m06+RI+APUPRtL1NVXi9HysQvioVYbvFoqm9MMYe
      vijJPL6aYQq+CMI5vs6wTb4rnmk9VkrNvYdaCD7l1JG9u96AvSkuvz3aAtG9SEWovWl9S77se6u9
      37Oavjy5Lz6+fTG+EfKNu0A7ib0G2lu+ua5ivbus9b1H2hI+kZchvggSJL5EGB++eWt5vm+WV72s
      w968uRsLvTdWNL4kHYK9JJoCvqmFYb66tsu90x8GvrzVjz1f8hm++wRBvrLWUL0MYkW+LoVVvfkV
      Gr7/hBy9Ti9RvHlOMb7bggC+NuvkvcXivL32kZm9gRBUvg7eRr4nl4G9qJHovESHM77IrLe9R/J9
      vfJwSbzsdme+GiSFvt/UlL1Q0Fu+BRAGvhBctT21jva9G/ocO6W4Tb3OVHW+7IqIvoBCgj1F/Qi9
      vUdZvQXFv72gdbW9vS1tPfpjpr3dNY29gYTRvtOPkb2Ip4C9IejzvYxoAL5iICM9t40ePGcylzp6
      l7O+pCLlvdWzN74eLQi+7/OkvfKdI70fVYe9H+1WvvVzXb5AUzK+V1SBvupkbb1ssxo9l/SuPPrt
      xL3Lz7a9kZwWPddBDr2EFD++u6kAPTGxAj5mcGG+bdz5vVoMsr0riqe8+OKmvWxFmr62+5u9Cc7G
      vcup9L2YaxM9MIfbvF2aTL78VIm9eZQhvkstWb7UlBi+oOUOvmiynL26r6q9s2quvWZgaL4u1s68
      zJCePCy3Hb4FlOC8HyFKvYLrPb6uOZ89DkdpOyjKEL4ZeYg9z1sCPlZBLr0VYMu9u6GSvWHuPL5m
      qIq+tHM0vOzUv73fHAi+5/vgvBp+eb67RPg8Np9CvneIUDxgaSO+0uaFvccgvbwoxhW+Ynu1vWxF
      QL5qpdS9VkqpvUMKAL71Y129qh+7vSKiG77oe2G+7ySYPSzFFT6p+hi+oGHRve8eL76gJyy6urIj
      u9yvfz1UCDk9eT98vLYrXb0s2iq+ekt/vaCRNr0kYDe+VVevu+qhA76M0jK+szOOvikT9Lwvxpc8
      74vVPCpNHL5eWfG9BAaCvfMlQ74czde9jdmzPN1HzzrCdmE+Di6jvnxeP75bn0e+L8K3vfhNsrzn
      lPG9/ESkPV0hK70oHI490vPdvZr8tb2nTSE9CSS5PSIddr7AX5A+miSovM9omr0dAIA+LcP4PvJa
      Pz4l6iM+jPWMPjSvEL5F/Nm9HFQsv7rjaD1LAQW/RsszvX2dOr7lBo29vo9HPdAsnr3HYGA+D90M
      vanaJL9K3m6+bJsjPfJSwD4lBLS9tGiGPqGtH74GUgW97i3hvQ06/zz/Ztc9/GWiviRm9z1QjlY+
      JPC/vnQnLj2+39494jALvnIJvD4+pO6+ccVHvib/wD0upCu+JAuRPYpoQT4lGEO8V74gvsD3qL0y
      qlk9hQAuvYR4Lb1bYJA98m0NPqFJH7713Uw+E9hWu2CO2DwQ0Uo+YIS6vslC1bwpu5W+lrruvtF2
      dL4ivmG+nofAPuMImT2K5JQ+Na6uvkKfMz7j/EK/SRMvvk90Fb5YGJ2+CUE4vnpSrb1+fRu+Sk5j
      vwGtLb4vuSW+2kufvp/qEb7GJ8C9WqMsvl9jpL7AP9Y9w53zvkvzPju2nZm+UVBvvq4flr54XD6+
      vr/ZvkKThr5tQWy+uSRVvkmDTr6zDA2/4moPvahpkb1FovK+op8TvudUpboBB+a++iyyPkIBYb0N
      8tu+w8SFvp1rnb1fepu+dvvYvo69q75k9Mi+pdLZviTn2L5o//++O5W0vhfH4b7aqxa+Y4wFvjk3
      Vj1Djky+vSh9vrN0ur6EoaG8WdDUvYWRIT5+N24+wo+SPknNMb6Gsys+p+WIPiCa7T3clRQ9GR9q
      PHHcMr6GVYg9SDr4PeP2kT7HbD4/IoZRviIzUT6rSaq89jugPgXjF76eTLw+q4ySvq2SRj5LDr4+
      VVQavqnnuz4DRIc939yHvklNTryRGqa+Jz+APujF/j7KxNW+BWoJvod3Uj4nc5i+Z9ypvv/bhj6Z
      Je8+VHqbvTzIkL752wc/lZwDPkWoEj/uzW2+NHGSvi0oEb3MDcA+WxTbPaNQtz0CshS9yP0rPlzW
      5brQSeQ+H8JLvqY1Dz6W2zm9Ybm6Ph45Xr3JOJQ+aW25vsJCa70ytbw8wUXqPgBkiz3Q6DG+GaAi
      vmKiwrzu9rk+RExPPqHggb7QlCa+uUscPhXSEb/gedK+kmMvvlMqVb6pG+y+JQo2Pl0FzT4KVJK+
      RkScvroKNz9Zmoy9W8n4vkiHhb66ImS+IpXkPUoIFz/rFQs+OsG4vjgYHj8QkJS9Kk4mvVP+mL4o
      M2O/55W4vwln6b7Ztbs8aVqAvrEPc77Hd0q//VzpPihjVj6JGue97RM1v/bC7b6Vmxe+FTGvPkDp
      szy7nU6+FdCovmZ1SL4zQAQ/5b2Iv3xGfr7wDR8+lvIlv60Sjj5J442+ySo3v8Z1Ar9luca+fZRA
      v2yTIL9ul/e+6B0fPsdtlL72ZoI+/gU8Phv66j3+BTw+3PcyPttX/T0Z+uo921f9PUy7CT7Ohyg/
      mq8wP595LT8=

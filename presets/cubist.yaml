format: 1
description: Shaded grey facets
credit: Francis Picabia, Udnie (1913)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Francis Picabia, Udnie (1913)
  weight: 1.0
  code:
    fingerprint: 3dc89832b1ee735c
    picture: a89925d18b5f2573
    ks: -10
    style-size: 512
    values: |
      bRywP8RIoD5ba1A/RbEZP/y7uD7jsRw/PiXQPiDhBL5ggZ4+TvSXP4DcL0AP+4U/jykQP46omL6U
      LWI+5FJJvraDTz/jjLk/GGKMPxuY2z8A6Cc/BPRXPmh3O77O+mw/KIfyP9EzbT+0Jo0+7HMwP2x0
      nz5i2ik/xiVsP2YXrz+HsDE/ee4+P7B5uz4wYEg/fG4mPvV2JD+gAOk9vyNOPzrBMj8YDgk//Blz
      vgLQFD82q1Q/ZCDlPq17ZT/kgKI+fFVWPgm1AT/zqCc/nJA9P5cBcD+AgJk/JLa8P+hDZj9LgIM/
      RF0pvkZ/zD7sx1k/L+AKP6Y6Sj8+tSU/vncCPxPlqj/6PTw/ph1QP99T0D+Y+709IDySP0J8CT+P
      ejw/AUNHPygviD5+M9k+l7gZP7quDz+hIX4/JvrUPnZVSz+YcZA/JAwSPyQ6YD/VXgi/aSlDQE+1
      gT/U2/c+fMdcPraxhj5ffgtAKSAbQGqYFj9Ia3Q+NnQGPx71oD52EmC/OO74PbBcaD+41XY+fABq
      PxvB2z9QrfE9INYyP0KPWj/ZklI/HnZMPzxevj7Ot60+xLEsPhgD2j4B3C8/eI9AP0ZKaj+7+EI/
      xO0lP/mtfz/Oe7c+gOWUO2BTVD8aUyk/rtqIP36YXj/g/HQ+aAMmvhjkFz9QX94+tUi7PykLAD/O
      AGA/rFGxP9bVpj/Yy/8+IJL5Pjb6uj4wIIu9mei1P3iQhT7I6X4/5FWPPimiIz+43P4+lZMGP1Tl
      JT48m0A/RmYLPwAx6jtd6bE/hvhPv0Ysyz6yMFY/gWhnP4kMfT84rqo+JvB1P7yvWD72W6A/yykl
      P5wWaz+wAA899OhTP6DiST94ZlM/cE5Wv+jOCz/iFE8/EFzHPtrcAD9/MS0/QuSyP4qe0j8qd+w/
      8wR2P1YsKD9OuSg/GKTKPUCIOz9nuaY/j/KIPzZ9Gj/g6YQ91OUvP/S4SD92STJArvbpP7S7VT8o
      ELI+AM6LPgwIZj8M8VY/uNO9P5Rm3D5sa9o+tLnkPrCtHj9eUfM+P6MwPyi7Uz9V/ng/iK6nPoK3
      Pz+9yRg/HrYqP55ZEz+YMzI/rP8OP2ZhhT8oOZU/ZnkLP0jiIT+BMQw/EC30PhCjRj9vGQM/Livh
      PmL+/T58yWg+084RP7YqHj91p00/KbgHP2CRCz9QZ9c+kFMbP+YeDT/6+/Q+OKbwPucbPz+GxhI/
      9kgSP1BXQz5w6ak+GJzrPqQLVz/iPWo/FOLlPu7MQD/4Nv0+AHY7P9vHCD88d/I+NJJFPxTtOT+f
      O3g/vgNnP5hh2T68Tz8+pX8XPyq6HD/N+hM/+nQLP6d0gj9CGBE/UDAfP/grDT8akPU+KowtP9Ko
      vD5p+hI/rdkXPx6i0D7xGRU/XPT9Pua4IT9yzsc+wqPpPu7TDj/BaWs/qxUuP96rDz+g0eQ+gLbj
      PkrmTD/FaVg/BNEXP8AOGz/cswM/n0kVPwEDAz+q8AE/yMqYPof3CT/efCs/TtLzPjFcKT/FHks/
      n5APP4hxWD9UBfs+fP4PPyTEKz84Sxo/xsGZPs6b7z7UwSY/dmu1PiK1Gj+ZwQM/NK4MPxSyNj8E
      jxQ/CnMdP74p6T4dFxg/2HZjPihGoD7ALkg/8rgwP56bcT/mbA4/2jrnPnoiNz8mrSM/ALdqPjrC
      /z7TYC8/3qO5PmhAHD9Q5gk/+iviPjHKNz8yeSc/fDttP136OD/DkiE/cv0oP2IuHj8U1Fk/LnF2
      PxqbNz9+NSM/6RVMPwKiRT+QMTY/6c4SPzwXVD8X9Ug/N5yQP3LpkD8UcF8/ts84P6zGRz890Ww/
      /o59Pxd/Lz/cZFg/pJQiP2KcKT9sRnQ/SrYiPyb4HT/K5FQ/6wUnP4QaVT/rXDg/UopEP4E1gz/S
      ai4/hnyCP4QiYD+L91U/rW6FPwP6Tz/Mklo/wXBCP20hNz9kzBU/sPc6P2iPJT+EkFE/YgloP2c7
      VT+g4Y0/YrtFP+dyaj826mY/VqIbP1RXPj9S+lM/0PYcP9TXGD/2920/+qJdPzSKMj+LMUs/EdOF
      P1UZgj/ohk8/r8GDPzH/bz+c5Sw/+byDP/jDVj8k1XY/0tpSP1qRhj9qEyo/KTBtP8PYOT+Cz08/
      Ei4dP4CnTT/HnGY/2e4qP7anKD9dzVQ/dP1OP4o4Oz/PhVA/gquAP84yYT9wrDg/Us1OP5rwWz/o
      dGg/1tM5P8JXRT/CImw/KvZXP30MOz+Krlg/6ixIP7SbKT9CrXY/5lGIP0XGgT969WE/WlE9P+56
      KT/MLzY/NnZVP2PLbz+wcgo/D4c+PyRnSj+6bGI/NrGJP6epgT+4bR4/TP4vP/rQVT/a0k4/iQVs
      PzqdZT+G/4Y/P0hPP0ubYj/oTxY/gTBePw/HWz+Q/kU/0OE8P8oIXj/02k8/TsQsPyzFaj/mXDo/
      xvMzPzeuID/dHZY/An8nP1D+Mz8EHHg/FapeP4R0TD/mjSs/pI2PP5KmRT9dhWA/ON9KP2wcSz+G
      cYM/vCdAP85/ND+QpTY/QVhVP6yjNj/KtXA/0CkyP+plmj+CoCQ/470mP5uGRT80azI/koIbPyD6
      Wj/g7lk/3F9fPxKMIz942Us/kMc0PwhFdz/4/ko/EMUyP9VQHT8g7lM/2nxqP3I9QD/uDzs/+v1M
      PxylGj8gkSo/kMc9P9CBPD8I518/+PkpP3ZoGj9n2mk/Rf9ZP5ZARD9mrTs/sBIkP1aXVD9iRzY/
      8cqOP/1jUj9M8DQ/hJZUP+WwQj/m2VE/UdlSP07sCT+gDG4/1ZmjPxGonj/4LFc/UAJAP3yjSj+l
      VkY/aN0vP74Baz+0cCQ/JVtcP3Y4YD8S4TM/xrocP4aVTD+YACk/XDhzP9FxNj9fhUw/oTw8P7G6
      hz84WWY/1Nc+P1RhWj/8o0g/khI5P1Snez/4hkE/+2Q2PzohNz94jmg/4ZwZP+LmTD9QrkY/pOFR
      P+3mFz/f0EE/Vlc9P7c/Jj8OZAc/Nv8YP5EAUj9skJA/Si1FP7a4fD8kl0E/klgQPwjWgj+iXTg/
      3bZ8P+qUgT+vOUs/MiaBP8fRZj+0k0w/Ht3cPkIuFT9c7TQ/zJvgPl+OBj/ylxM/VhmsP7+tCT84
      6Bg/bNSiP1wkpz4PJh8/MiLBPupRNT9yXK0+u4QcP8/L9T+/3FI/5AcCP3Lz5T5AQK8+pIo2Pkhl
      SD9Pimo/OssaP/n4ij8QFDY/RPe4Pl7KrD5ek/k+I55uP/RClT8FN1o/aMNtPwibuz5Y4VY/UGCO
      PgQn6T7g9Pc+WDUHPyI+sT6wKho/FF3sPjyJSj60cBY/lK2DPom+Cj/Yg6o/TJKQPpLsPD/Emug+
      jIHoPvSu+z7wrpc+6ssvPwzvAj+oNww/WiGxPvoAPT9+yDM/fCVUP1KZWj9vOk4/vsUKP5JujT/c
      gVI/iV9LP5CuSz+gr3o/2IJlP3buzj4C8SA/jDEtP0AIYT/asA0/SQ4LP3auBT+PwT0/rz1FP2m8
      Vj+kEJs/clVIPxJD7j7UZKM/8naWP200pD83Skw/NiVTP9Lihj+APU4/wEM6P1YpTD/WLdo/Od2c
      PyaUEz+xNQk/mMUoP2joFD9tcTc/bLyOP7gQAT/Zz3I/oF85Py//Kz9pR4k/0h0hP47aOT+zQds/
      6BnbPqciIz9vjps/+v5BP6aT4j65xXo/uvIjPwtRLT+Epyk/1ZFxP1iLLT+m7FY/DEcXPn+3PT/7
      hHo/0IIpPzMMPz8u3yw/gSRdP7FYEz+atTk/hoaKPz21Uz+t5xc/91cNP+5fcT91Lxg/CninP1bs
      WD+PCJY/h4qcP5oaPz+cM1s/YApRP0LcPD9cJhE/Q7+LP4f1jT/YfqU/mamUP8dUjD/eBiI/x2mI
      Pz6tRz9QZA8/gl5LP/XRZz+B1TE//B6SP0xZkD/DRmA//rkXP0RoyD6h1pY/SXkyP+W8Vz9zqoA/
      VsuaP8/6MD+vVYg/dZZlP5SfTD9G7Ik/dGLAP0O7pj9GZio/t4eBP8aHHz9A9SA/kEoLPwA/tD/a
      STM/ZCdXP0KdJD9oSmY/PmFbP+l0FD9uZ5I/STQKP+3NFz+0UKc/Twx9P08PXT9lvHc/fiTiPlwC
      sT78uyQ/FFnyPnoQ9j5sj0k+6GYiPkCt3L1kyWM+wCjxPZZ4sj64P0s+4CIlvfQbNz+gnD69gKJc
      PGxiKT7g6h4/8nu7PmiC2T38jAc/ZhaSPrgfjz4W04o+qBJ5PsRf4j6QSPO9ZGuXP6gqDT7E6jU+
      cIelPog0Oz6dAs0/sJJ1P7YLWD9IWHM/2ZdyP0AMXD9d7oQ/HhdJP2kuuD+KGQJAihHpP1L9nD9X
      eD8/44eWP6BaoT/INio//LU/PxsbeD86iu4/37KMPylYbj+kwew/NFiWP7D4oT+fZ1g/Cj94Pwnk
      kD/XOqc/vLHXPwCkmT5im4E/0IzQP2yB071lWQG+ItJUvl2brT6Ul809cQNPPRa8Zby91za+umRz
      vbd2qT2K20Y9JofzvShyVT1RRTC9DgqzOksaiL7gXIS+OdwdvUkLk7yvLVe9f2kTvnx+/rvPfNq9
      L38HvoTptj0dwSc94hs5vhRkwL2KUIe9LfVxvRMyC73xpVS9VdTlvT7RwD7yg969udzevOyOXD01
      K9y9cIg4Ppkc771ylN69w6ZuPeTc7L0db7O9MG9pvg4FRb4+MAC9Luv3vUmpKzziAvG9gmiMO5M0
      MD7r6YU+VnSxvZzWZjzknl69gF9HPa9PKr3jjzq+bNSGu+S96706vBK8itOiviXeAr1+9RU+27YQ
      PnonLb3KTw++sD73PRwTyD314Ly9x/ouvpRaYL1M4wm+FRwIPTyVKT/Tn7y8OaINPX51Ib7lJ149
      rWaGveEHIb3zhqE9nOUFvkjTM70PTrq++fkYvIgQoLzZW969vp0mviixaj5Xm5Y9JSEEvjTuJb5I
      Dti9WBkDvkmlGr6ekYu+PQPvvZoJ4b0Z3069l85hPj7ygDxujw0+TUh8vhkGVz485yO+fF+BPW/Y
      QL021as9x645vmETnr7YXaS+CLtYPp9Vtb61uug9UhcHvjcjuL49RC++f827vW0VXj49Ntw+cRkM
      PtPMhj2g3wW+cwbwvQ2APb1bgbM9vbJrvtZzGL4KJiU++vNJPhxSDDs2z3U9n8mWvjt9cr4SQAg+
      0Zjuvdw9Rr49p9y9WndhveAJjD14PgW+TxA6vmjuf75ZefM8C8CZPSiGsj3vKDG+zQmMvsDJI75M
      Goa+8igrvpiCFb7Fq6S9amYcvpme0r1dwAO+LFzZPKX4bL49qEC+OhdSvspRY75Cxqe+mI3pvQ+N
      p726KZa+0guCvjPZaLzKpWO+C/T7vQ5W0b2G4JC9RuGoOoIF+j29bD6+nrIavvm48j2lW+29s7qV
      vmob273x8lK8OCAfvlYNTr6txaI9cP0nvYYKKz6/olm947YDvvYe3T3Xg0O+iF2HvZhCsb6Lt/I7
      prosvsYZPT2X1RO+7Tb1Pd6xLb51zY6+yma2PCKbAr5DqGC9BK9yvvEcZb7uXHm+G3V4vWC59jwu
      tdS9WzSfu2vbIz5lHsu9mJcAveBJjb4Jr/+9TKY2vtcdv71KUvu9WQqZvW8tVr3Bl6m93f+1vZGM
      Fr2ZSwa+kj4yveOsfr5HjB2+3wVWPeokZ76xiSs9WWQ2vhhQTL4Gu4i+26lEvvyZw73X4+Q8ot8L
      vWGs4TxhNoi+AQmGvlOpJ76ZMCK+MYUqvnmPLL7Z8Sq+wn8pvoSKp73Aq+a9YodQvuyOET4pDDG+
      +ylmvWhZ5b3sZCi+QzczvdPE8b0O0Qa+Tc82vlejMT0lPnU+FzMRvm4k/L0I5Lw9dEsjvf4HpjwU
      Tpe+3YEEvkSmiDyz4yM9EemLve+Cm73QQA6+LAx0vpeD+z2ApRm+DWWTvqXtCrveLZe9hqU5PfEy
      5b1eGRu+UawGvtt0e7wLiBy+R8w0PYZV2zt7B+K9PtNdvpZ93r1SRjQ9+wixvXtaYb5uOSW9qE1F
      vQKGab4Z+Mq9WwTFvcS0VL5Dvw++089WvufVKL0a1gu+uYL/vR8q171Fv+i98TK2vQZ5VL5noiG+
      t9UTvWl3sbx2O3q9FSyAvZFtEb4I9wu+iFPLPN1MKr5UOlu9I3szPbZ+Qb6PtRG8NMKGvg+pgL3G
      Mge+/kOIvfBzEr6z9da9AUCUvZFAhb7csze9uBWSvfeMcb2n7uo8pKY5vuo/2b1Mtba9ppS8vddP
      Qr5z5Fe9RoKmPVvMG76+Twu+xoAfvk5WIr6EXxq+hvkBvmkPkz3w3Dq93zPHvYC9Ur5TSS2+J6HP
      vI7eJL2zTTC9AV/HvQNxBb671Wu+6QPOvS/EPTt5dVu+LomIPYqLj75bzyK+mYM8vrAwxjubSqu8
      hoyHvSnzDL7JtK69SK4YvvUIhL4RvSO90xFSvNP5Fr68yQ+9s9J+vuHeM75YzHC+wTalu1YCP7wU
      XXe9NbKRvIvZebxJAa09uo3mPCjLA76wg6Y9OeqrPguBPL4fm0w+8yvCPaBMkz4ekBk9Z8AAP+FX
      hz3GzbK9N2caPVxDBr5P1E28p6XPvgSKPD1wek492DsVPaeq6T1zpQK/hkxJPinkSr7+Arq9t02a
      vuwQ074zRwg9UHB6PSwdVD6fVli9VDRCPuUdR76D44i830SQPYMshT4un4U+FUbkvVQq7T2ABBK8
      hdNnPMFMxj3vvjg+RrRjPJGo7j5ZZ6y+OaZDPnBsdb3yyUq9XWqbPpF+hz4EPkC91NhHPkO/XT4u
      a6G9BEM2vump97xvjBW9uwsPPuyBNj7YRo8+wacjPirGjL56vSo+ZAV1vsdPCb6HV8C+ii2KvgeE
      Nb7ABRu6Dct6vREctj5BNtm9D9b3vGoKWr4noCW/ZWKDvf4iiT6f/ai+SnUPvh44CL5xBRs9DPxC
      v3CFmL54R6a+tC6CPm9nfL79P6I911AMvtfWxL5H2I89AtG5vpyDsLxxsKy8i0VVvjoIqr5FI389
      x/vIvqQhvr76tJ2+10Quvl2pNL6pApW+CDJuvApDqL3/W8++LIQ2vA76Bb2DCmK+8F6JPoBktr6h
      saW93YoiPZMrTr5dUfq+DRKxPUwGd74ApF++30mbvjS8mr60B6G+ljCZvrGn8T1hG7m+Jm6CvvB2
      xr39Tna+PipEvlsXSb61oAi+ps5lvnngjz2J0UQ+O7DfvfAQIL7PAl099PuRvcKoh71xrFC9mlJU
      PrGgdr7zuII+KAG5PTbShL2b5nw+wgHjvds6vj7gXp+9hRBaPud6VD4g3xU/nw9VPSPT7T3ME40+
      ATU/PgyY5rreKii+CyOAvRxT8brnwf27+LI2O7kLHj7aKBi/uIX6vWs+GD6nAh6+ufS8vZ2kD76q
      ime+kISAvUQcab7F4po+0JH3vgb5Zz2sVSC9yxmovtzfLz5cXPE9LxdruzGDrb1pMuS8LOSEPTe1
      K71ZyYk96jSkvshqDj7HAH6+ilrQPp4xSb1ACcc+czZIvpj/47uGZ5C9ORWRPswQSz7dNty9/pGT
      vQYUFL7pRn0+Xy8sPhRCir5PTiG94tNbPiriqb5p//e+vHz/vaqYFz0Ttoy+Z97rPSihhz6BakC+
      kWJ2vfE4/j4fvFQ91fD2vjQTNb7S0zq+UZtAPUu/Gj+ttjs+dDmHPAoiLT+9AMk8vwIQPZ2QWb4W
      Xyq/jURvvzSdpb1awIE+mJZfvhbf3L7LNCe/2IyQPqsBgL3h8u++oFabvjhBHr8pMpe9RdJrvqIT
      xju2BN+9dM5SvynmmL7c1G0+XxmdvyF2SL9RcUE+1WFPvzCVKj4Hn+08lS3kvoh2Tr9B2wW/5OVe
      v/F/4b5sMMW+fPEiPrWPkr6+F1g+GLsDPkqj5D0YuwM+hDsyPkPbBj5Ko+Q9Q9sGPqNkPD7++tY+
      52TYPksv0z4=

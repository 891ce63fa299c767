format: 1
description: Deep blue and yellow dashes
credit: Vincent van Gogh, The Starry Night (1889)
model: csb-slim-1
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 320
kc: 4
ks: -10
steady: true
styles:
- name: Vincent van Gogh, The Starry Night (1889)
  weight: 1.0
  code:
    fingerprint: cb5cb295616c174b
    picture: 50965849930efa69
    ks: -10
    style-size: 320
    values: |
      VbKzP1zI9j6qmTs/qA45P+C2pj42Q0w/3D4TP+g1rL0Y+ss+XW+dP9CGFkAmqJE/UbAmP9z5FL7o
      07A+0AZiviMVdT9GH7U/ZFyqP5QIyD96uU4/Ol0QP4gJdr6Q6ow/YHMDQKMfez9gn7k+oDRxP9TJ
      1D5URCg/oEHMPwE9PT8ubFM/xlRaP0i9Lj6AymE/bAykPrb8TD/8Lwc+UaWOPy3sUT/W1RQ/8KE/
      vrSnQz/Eq5A/eA4hPzeDiT/Un8U+jIs+P/ldFj+WyEk/wMpOP+eihz/qCJQ/CzH1P7b/Sz8e42E/
      EPXVve4D4T4mVWI/kALsPuYqTD8e/D4/7NAMP3OesD+O5VM/8thZP3Ry0D8csI4+haSOP1GsGj8b
      jhk/8j9qPzg32D7vZiY/p5FGP5DgMT+NYGg/vtAEPxviZj+LYYA/HXIbP3CZSD/IXoi9qooHQEFS
      hj/eLw0/EgT5PgRSOj7BNQpANqMLQLDBaj9+EdE+fguGP91OKD/aKfO+MLVNPupNYj90GGk+6Chb
      PwAT4j+szKg+lydtP3n+XD+mH20/HIGFPzB45T4gIG0+TCZhPkyX+z6mWlM/hWR6P/Fqcz/U6zw/
      7ZgNP3hwiz8KjaY+KN7zPar2ej+UNzk/QM14PxZsZj+8pIo+xLJevs6UKD9iUgk/9FqfP6COLT/g
      b2o/KkaoP564kz+k9fc+2PQmPyTl8D5gxp49mHipP9BbmD4uZ6w/ktfVPouhPz8NXSc/qAceP5gj
      tT6teWQ/2b8FPwgsnT19U7I/0PiNvcQSBD8DpVs/X+t4Py4LhD/W0f0+wd5uP4C2pj7yItE/ZMor
      PwKokj+g/+89IJssP97sdj+kSIE/kAVUvyb7UD+fljU/7J7+Pr6MLD/L6m4/ZZSGPzreyz+XbsY/
      CRSbP22bMz/V04g/4ItuvVd6WT+aqaY/Xdx6P4zdLz90bmU+05M8P2J6bD/WzPc/zFSlP1r8Tz90
      19o+vPLaPnxzlz/sHlI/+J/JPzI55z5UIzE/ZoTNPgQQMD8mk1E/tbELP2AChT/tvUY/yvOvPsYX
      RD9wbe8+2J3/PlPtKT/kCUs/msvSPgyWtT9HLqU/MVEyP3CJXD8932E/Fsg5P3EDlD9rsB8/PqUS
      Py6iMD+o9vk+PvJTP1BJTz9kvW0/JHoPP6wZLj9jZTI/kSEuP04h3z4VBVY/5lMPP+TQGT+KvQU/
      EktFP1j8Az/CAR0/VGEiPxaaSz8kziw/4JkvP0GtXD93qks/BwNmPxF9Jz/EXF4/miFOP+GCUz9d
      7oA/r5ABPyokHj8sL2o+3KlLP453QD8q0UM/tHrhPoOSjj8aNSQ/ktUaPwgmDz9m0E4/P0hPP+Aj
      Zr2BWSE/jC8qP8xMYD9qkDw/X1w5P4tVFj+Y9UE/OjwZP/KjFj+by4o/7vORPnR/HT+SvQA/2phq
      PyhDPj/qIUY/FScaPzj5ST8yAGQ/08gTP7BMNz+KC+I+liIGP9hvNj9JVls/ymrYPkl1TD/tpEE/
      2EL8PoC4Nz/qWDg/boFPPxS3Tz+hRzA/XA4wPzC9qz5w9xw/Kg3zPgAHOD9kbEY/3YUNPzlgVj+o
      9TE/XvJFP1/WKj+cQ+0+gipxP6ugDz/gaDE/xWJRP/Oygj/KASE/vdgaP5AHYz+8TDE/iLUIP3TD
      MD6YWxU/wIKJPahfKz+e5BI/9K1RP2gHID/yXC0/nVR+P/9WNz9C3gc/mR9QP9STzj5BGoU/fuWW
      P9zvDD+QgQo/ir45P5Q+aD84ACo/aksmPyNdMT+Ez4M/ddaRP2eCjT+7OUM/oJ1dP9LIaT+2vmY/
      ZvWePy4oUj91EnA/07EEPxThXj+COF8/JlolPxYoET8esUU/8PM+P+qoVz+47xI/EwRSP/MqYT+2
      xmA//vlPP2wpLD96IFQ/nQSCP6dAYT9WsSI/KVxZP/jWLT+SmyU/OIAnP1FYRD8FzEs/71BlP1ur
      Qj8vKIQ/MadNP5E2Vz+g/zg/whY9P48BFD9hmlY/Ru4ZP8oEFj+L12M/vC4/P7UkaT+WAiQ/ajiC
      P6OVRT8CyTc//VmDP3/KXj+0BiI/7FKoP4n0TD9rDVo/2olFPwG2oT/lWwU/o49TP4iwLz9WtEU/
      AtwEPy+aNj/HFy0/BFsRP1bkEz/Ulys/nKbCPyxBHz+lx3Y/iJlPPyjLWz9oah8/f56EPwykhz/B
      fYg/JBM5PyghPz/uPGM/zEtIPwjfIz8zVR0/zERDPzReLz++F3U/rzx9P28teD/sJSk/xOlMP2Ra
      KT979D4/VMc7P8dfYj8Sn30/TB9pPxQEZj9yYIo/0iZTP8neXj9OlVY/49RRP15eTD8euiA/xEct
      P2DXiD8vb2Q/erxWP668ZT8eQgc/q9QxPzqPXj9IVSM/UF4vP57jFT84oGk/UJQ/P63/Sj/bh3M/
      KcsbPwD1Az9GTI4/INo3P+lMIz/L74E/RD1aP9e+Xz+ULEk/LL49P3L4Nj+Cn3A/jnc6PzoaVz8d
      cDI/hFtCP55AOj/Wk18/rM4iP+AQFT/kgYg/oLdFP8Arpj8WKDY/MGJoP6AeDD83jBY/ekooPxhL
      Zj/1f3Q/HqGFP/7tOT/7vFk/EE8VP9VqdD9+2zc/dtYqP/N2Iz8HB20/NdROP4T0Ej9xmDs/js08
      P0ETGT+YHEg/NJk8Pw4URT9/dX8/SokYP46IGT8vm10/zKiEP44qSz/eaxI/mdKAP/AWUz84zlM/
      eT5pP1elIz+HkDU/bCpIP1oRcj/Q52Q//JEzP4KQRT+ZOG4/+ISvP00vhT+DOIM/8vY6P1rtTD+0
      g1g/6hIbPxgpgD92kug+ekdMPzVDXz8ZEFU/JHEsPx24az/2sjU/r8yGP4x/Pj8N41k/lTFbPzA+
      mT9t+ZQ/QsRQP/rjTD9edFU/9HY8PwEsfj86xTo/Ie8uP2R/Hz/4RY8/7FY3PwwlPT8JgDQ/Uzwz
      P8ybWj8eojk/fV0YP8CtJD8YDA8/ZCQiPzgaHj8Qy3k/xgw+P2OKeD/Yhi0/atkxP0P8gz963zo/
      W6SWP/CyQD9uG2I/RvpiP8t/dT+USD8/io0fPyzIgj/GYjw/8pViP0dehT/aZZk/3sabP3IZaD/E
      Oys/jzS2P2rMMz+WSdU++fxxP3j+Zz84Y4w/EIFPP7ar3T8uzmc/UG1aP7e7gD/4/Io/hOZvP/SL
      lj9BqZY/Kco3P1gxsD8u4oQ/HaaTP8SG7D5Anls/dkWCP6skvz/LubM/WemnP/Cz9j4ZK+w/W9dF
      P8jHaj9YZyg/fECMP9biSj8sA1g/W52HP5Ozgj89uIc/E7q6P64Hpj5Oq80/aIQdP97OlT+y0jg/
      GuFkPwdinj/2wOc+hL6eP2g8AT9NAIQ/w/lZP7ESjj+s+nk/NYCXPwzmnD/HSYI/Yt05P6ceZz9R
      daM/7tBtP0h1Wz+EN04/GD9xP8qFFz8UHAw/b7hoP0Kt1D5kdFU/MbNDP7UYcj+9BI8/LZ2pPxUx
      fD+gCmw/lvlnP1awJz/M7Y8/KuZsP/LruT9qaoc/CgqPP/RGhT9slrE/rPshP7RpkT/GwAZAmqTE
      P6gvMT/MdW4/Qe4bPxPXUz+yGUY/fti2P5K4SD9ie2Y/wYgxP402Zz9uxUg/WEZqP0dnSj8gvIU/
      unt7P9Fmbj9ufVk/wdpZP80KVD9sdZU/4DBtP4IEgD9AdFY/4KmJPzFfGz/QNkE/CvEBP5n/tD/D
      ZEM/EDM5P/3jJj+x4ng/aBp3P0//VT8K4JU/CteeP57cTz/by6I/o5xpP18Nkj+n9hQ/S4SzP0PJ
      gj+aZng/WEldP0H8Yz+QB3E/LyivP2uPhj96TzI/vsY0P8W3jz/kTqg/HrOOPwZo1z+O8I4/OEJs
      P+i2fj8WfU0/nHMtP9UOmj/ADVU/SMK9P6H1sz9/qGg/3daXP7fsGT+YroM/fpxZP5IFpD8UBDs/
      a92wPyaSUD++dZ4/cE4wP5tVZz8ZCIc/+tVlP2Aadz/I1f8++yOhP0RIxz+DH1k/bteHP2qcpj9D
      DoY/8sB+P2D2MT+cJoA/YgELPxJBiD/QtnY/mghEP3Lfuz5DzoQ/reOCP1UaZj957F4/PLEIP1tq
      eT877JU/bki5P7JdFD/zVms/GX9AP7qrMT+CzmU/MCIzPw3uWD+ivCY/uNg/P58nkz84sXY+rO6w
      ProNwj4ecgk/lNUTP+r74z5eQk4/pOdNP+aWRz9ejLA+xGmKvpK+NT+Knos++IaqP5rfIT80myA+
      JqGIP95KHD9YApk/60HTP3QQqD+Wu6Y/eMxQP3gYnz/QLKE/6ljFPrKJqj8x9hJAkRjsP5a9oT+C
      aCM/1t3fP48qtD89DC4/AloPP0znmD+/EMc/2GeMP+5mUD9HVLE/IfSLPwpfoT9avMU+RGomP4A5
      sz8eSHk/WuwRQDzx2D/lU7o/D/OfPwDoFb0YaKS9oS+bPtrMij6TzJY9O3SSvcwmJD0/D32+Qx52
      vTi10D5F3fw92yCHvbswE77i6Rq8ow1+uxC6Nb5Fvgi+uvIZvc1D7z1CMKW8HtqWPQVw7zzrQbe9
      CEVQPK4DJj5iHWU9N47wvYBPD71OHhW+VVVjveYjjj2XR2s9mAH+vS5/kj7WrVG+PSvUvKCh67mS
      FyQ+/28Gvg0qa7zzmDe+/BRNvTK0KT6DqNG92eWTvXNXU77f4pQ9x1GavXoOZL6e6TC+wKLPvZ1/
      lj0kUow9iLeXvkv47T14S/c8Muj2PR+HG76nspK+VLd8PD94ur07d+s88BMhvn/ok73tD7e+ncLY
      PVWzkL2afwm9o+LuPThVPD6eU5E8kQFOvjdQPj4lDBC9CtE3PLtV+z74lNK8zCOmPqgzBj5Zams8
      62EZvWFJNr46DJy8pTCmPTs+Ob6i672+0FtMPpQ5hD1X1AC99sNHvlaWnr2B0tk9IY4hvmdgQL4N
      X2K+sXzIvfMjC77y6CO+th/avWR2P71WNhi8ITF+Pr1kyzzYqxg+Rl9oviOw4j2Zj0m9DoGFPiMO
      gz5LKZA8END8vZbDpz0WAhe+PsqEvfS9mL6i9Fc+fmxGveWXQb4cmjq8PtpBPDLdoD4aRwW+zCPc
      PZz+KD44MrG9bFvwvbIpVDyWn+89028evrG3hrwqPY8+Xi1ZPZx5LrzuQ0e9N15hvqf++b3OdYI9
      gM4lvqCXA76fejw6JnSAvrfRczyUPIq+0wTCO9QXir6IFZy93k8mvPxmODz7Eea94pl3vjFTdb1k
      d1m+q+Kovfn1VL5VCGQ9/GHgve7vSb5DTD++e1grPcqLVL5O32++tmJOvhFXA74dsDS+0AeIvRNq
      nb0f+9C+sQevvYLn5zwsylK9Dvo9vkb/t72ZcTW9n1epPRQL/7sXIYe9Wp0vvozEgrxu6DS+qllu
      vsEb671mkeA7BNBEvgiJh75h7049hQWwva2QIzztoqu9iv/ovScH5LwhA2K7bnDsvfvuDb57Aei9
      042AvnaikD1666y9NrUVvY4TVDwwppi+QsvHvTA5AL6gtpE9z7cYva98DL6NgC2+dOHmvaLZCL5D
      KQO+Xs9Vve4/FL6dwbC9BXyrvdtLu7u0dTO+wwC0vTktOr62Dgq+vaUhvjJndrxV0SK9FG4PvHuT
      0L1B0cW94+kOPNtsV75ez3a+BBHnvU2pF75DPqI95srqva0OHL5nop+9M/64vrpEDL6daB094Pzy
      PPXbFL5M93y+0zcTvvSlqTzzoii+S2N3vLS1Dr7IGmW+xXWQPROwO765KDy+KhSRvoH2Vb7RAEO8
      geGXvdb3q7wLt7m9xmaOPbS8mDzIabi9ZUtVvhmj0j3tX889BP2KvWkj7L0CI1y76VU4vNZAwD2b
      mbG+ycBfvS0i2jx2giS9ghiivSt2qb11S3w8qu4evsmlJL4DyQi++sU1vmD0jrzLGRY8Im12vVO1
      3byJrUy9ePGzvP2JHL4L64G+vazEPV9nfz1lfMS9KXNnvj+Koz1P/om9PHTNvQ8TOL6GaZC9UC7g
      PV+qN74WhMI81WA0PNFkW75DZYK9LM9dvtLXqr1iGC++FXajvUeIFr6kECC+QNwOvh8xF76+HCa+
      PzLqOxlruTw6wFu95r3QO2SznL0yoMC848JqPO3j071dwxQ8c8f7ukjZKz3KS9C83piwu5xCe76u
      nFe+tCveu4D11L0Ipte9MaZ3PUFsmb5NHhw9EqcLvT9gpLqwqcW9mbTtvE3hxr3OWCC+Prm6vWeA
      ML7QwgO9swffvaeI770ZEGK91d0kvHA61L26bHC9PdyZvXqYDD6INGC9mByNvQpVLb60uMS9TC8I
      Pc3/7Tx9z9Q98bBcPC4qGL3Td/a9PnD2ve3ovbzeUjq+5dOhPjU2rb3nkoK+mfpOvueDFb0wDyE+
      LMAcvBtkUL6cJzO9ZR1jve85ZL62kIi9a4+MvUdO6b2k2D89AouJvt/dlr2U2x2+o5QKvn+74T0t
      UDC94MCePY7fpzrMkQQ+WPQGvVGZir7v9Cw93suSPl8mXDyMQoA9GH1NPhhQkz0z62s+whyQPvWv
      VTxOpvA9BqJTPvbdLL3kZ8y9RHvSvmidejxKlz2+jSeAvhjfHr7/ioC8fwadPkkHZj0t1+Q980MO
      PnFaVT3pks48sekLvcJWkz4XJLi+jGqgvtUz2r3OqYm91pd9vtKGEz0DGI0+Qw7QvtR3xT3rpNg9
      Nl1KvryaUrxlNHY+H9Y2vqWokz7PXEM+jFlyveJjSD4fgrG89zovPt0sx7xbBni+FoJOPoenDD40
      feM7DmfdvZH4Gz5lcE++lUqbvBpsvL5hIAq+hHpzPrmSNz4DKf89pr+Vvh45m777yhi+L2jtvX9F
      YT1Ebpm8FAknvOYcxz5K6QK+DTSAvnUD+z2fQlK/0PfUveC4gL3pciy++cRpvY/VYT7z9bo9wlAD
      v9O5Ir6lLYi+CtpLvrFCKr/KwC8+tquPvYaZk75WbxG9Z04PPqPPHL6K1RO+J7MHvQAhs76AXLs9
      GmoxviuKir5fNCW+vo+kvekftr61BCq+Ge9evp/i17yyN3G+ivaHvsbLnzzb65W+hYkKvlwWLDyD
      3+a9Z+I+vijSOLy0TGG+TwHhvRs42j3aWFe+7vGava+Fs753SG6+9aAdvoZqrr5mLqU+KbsMvg0H
      or0VFqK+hvAqvhvrb75f4Ec+oLmIvT2U1j32EeI9iQuGPs2cnr2EP2Q+MYcCPpofhr5s5SM9fvlB
      vqjKLr7YQgE+lLACPiHnyz55QcY+PQCBPB9WOT77hDQ9K2iBPiaDijylW+w+YxpMvupRZT1btZY9
      5WJWPlwKUTszubw9KdWuu4TAOj5z3Q68FyEvvDooqD7/xry+qgtHvBhRJz7KvqU9jneNvik0hD3Q
      zkc9eroPvUUayb1vetg+vz9xvnWi3b3z5hm+givUvnHr1z0J0Hg+xR1fPTGUnL0QZQY+836gPpnA
      pj27eow+W08IviyKJTwh7YI9Bnu1PnesIT6gWSQ+nquXvmZ8qzvE8QE9nyDjPuE0Nb0oJL2+5JF6
      vfaH2r3N/0M+dxGYPs5nj74hFeW9N38APX9QHb/5WRe/5FPJvfBiZb4ysvm+fNOPPdTRwj6qFZC+
      uXXevjGf2T7nShs9dBoQv7gyQb5F7uq9FspNPqKnCD9pRbs9/nHcvp0l9j5F5Yq+Pk4zvrX54L4e
      szO/EIz9vmmpgj4+BrS9POsiPHGbD7+XmR6/R8NCPnkVJD0ipeU9p+fBvqSz8r6JNvC+fHOvPnJB
      hj4CNoa+9HTmvT47aTyVsuo+/ry5vslASr53PB4+3eAovzfwkD5X6ya/heozvmUqpb6FdBC9RFZq
      v9gOHz8hLmI+0guiPlgbtb7YUgc+AIraPQ6uIj0Bito9li0EPhIFjz0PriI9EQWPPf8LJz64tKA+
      Im7CPv7E6z4=

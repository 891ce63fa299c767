format: 1
description: Slanting shards of red and green
credit: Franz Marc, In the Rain (1912)
model: csb-slim-2
strength: 1.0
keep-color: 0.0
canvas: 720
style-size: 512
kc: 4
ks: -10
steady: true
styles:
- name: Franz Marc, In the Rain (1912)
  weight: 1.0
  code:
    fingerprint: eafa2a70d1721f3a
    picture: 3bbfb31daff7a433
    ks: -10
    style-size: 512
    values: |
      ery0P2hxiD7NoI4/VpSBPzc9ez89BWI/K3hnP0z9aL5bjkI/oDzEP9cqD0BxsZM/AU99P4T5GL4G
      pjs/ACaDPBfDtT+wL7c//LXFP+YK4T+0ntQ/TEMbP0gkBb6A0YQ/5tcLQFN4jD98nD8/ASmbP49J
      Kz/qBY4/7pY6PyQ57j/bqZU/8mGoP8D4oj+QMHI/HEk9P7jSmT88Nt8+D5LmP/IyrD//Sl4/IK7z
      vVidjz/YpDI+Rn5AP1qr1j9pK3A/gp4eQJ7kXz8sRpE/wEaTP0MjiD9EwVw/1C7hPyaKoz/SNWQ/
      vIx3vhg4OT+r+L4/ImBbP9jjZD8shWE/NbqMP8N1pD93boQ/clJwP+xM8z9+0D0/wXSrP1/Cij/b
      MFQ/DjaRP6eMfT+/e18/R/yDPy/saD+mBo4/l0tSP0g8jj8EyKc/UymsP7cOsj/GzAu/inw4QGWX
      pT8sKX0/yJiDvRa8Bz/KCRhA8vIAQASnhD9ocTg/yvawP2aWOj/DQT2/djMOP1nnjj/CXxQ/OpCF
      P3yeDUA+j0I/mCGJPfA5rz/4sqc/N9F+P4/TUj9YlRY/QlfhPo5IdT/NMJY/AjuwP96LnT+JnVY/
      rQVqP+qLgz/alSU/dIupPny9jT9Cn44/J/6OP3fDjD/HJgA/JLZovv0mZD+hiUE/qz+GP0ImZT/z
      saE/FoPnP51voj9XcU0/wPd2PzG6UD/u79k+7TTcPzxwIz8C/5k/TAk0P+g2lT+Qnmw/b39lP9L9
      UD90kpg/xCdUPzhWaj7srN8/3Qxiv0BIVD/2XIs/nuqiP4Qhvj96fUE/mZ+DP0EvPT+Wnuc/eCpz
      P6xJtT+e/0k/KjFTP7SLoj8iArM/AMQgPjIPkT9QzGs/CMdOP37vdz9Bx4A/CsyhPztAyD+mZA5A
      2CqmP2cQWj+ea5g/JoSJPjbcrj9M75I/fqOgP6Lwgj+grL+9nW/sP4F1kz8AkjJA5snDP9cAaD/G
      JmQ/i9k9Px63fT+zVoM/Isu7PvBGWz91cIw/QmGnPmhs0D6Y/w0/nPAFP6zz/D5mmhQ/AqOyPh5K
      wz4YcLI+ovCUPkpMmz5u4M8+IknQPjPyQj/VpFI/8Oy1Pqhq4z6Urcg+iICUPtRUEj/UaKg+3ISF
      PmzhUz5E838+ysPCPjBwBT9KkRM/2q2tPm4S8T6emAE/iK5UPkJ89z7Q6rQ+tMaoPuhT4T5A4Q0+
      jvPbPnDAvr1AHZc9wJ7pPOIMLD+lKGg/5IJkPhpM5j5wK3w+5BETP8D3Zj68KeY+nN8QP5TJ/T5q
      shs/2lwpP1T/2D4kMws+sOivPhDqpT6oI4o+dhzdPvW+Tz8YXpk+Zj7mPspF/T7M45s+ewgEPz7o
      Hj/qmpo+MEnEPTAFlz1cyKU+qEm+Pg7rlT60F6E+is7oPry3uD6AiQ8/nUMuP4QaHz62fb4+DCLt
      PmxY+j4zaRA/Xj6sPiTteT6Q274+RkrKPl1TLT8UvJc+2INnPqgezj6golU+9CkbP67yBD/a0ck+
      xPzQPhrn7T4yR+0+OnnTPsSQGj/uJL8+lMvTPhr4qj7ajwE/chi9PlYGtj7mh/8+1rzlPp6WxT5A
      RWY+QO5fPvA1oj7e7Q4/ADsKvdzPRT4ASiE//oEYPyam4z5kqBo/3F7PPg5Q7T7Ws5M+yCVhPmQF
      Uj5QxsY+WqP4Plpx7D4H/gE/KjejPkaCAT+E5M4+/nEvP9Yjwj5ytc0+DhUeP7Ka7D5qBWY/OxVs
      Px5DmD6mnwo//iXfPkh55D6kcwk/KgAfPwJ/Cz/4o2M/CymFP/hCbz8s+OI+FFY+Py5bFD8w2RE/
      fhGVPwcyCT8qbbQ+niakPpAlCD8oyyQ/0NbtPvj7gD52zek+BhbFPuaIQz+cmrw+gt4LP6kHFz/a
      IYM/4ln1PsglFT+W7zA/0lR1PyKs1j5aRhs/lqvQPkScxD7Gd8E+OiW/PhZoIj8kMyY/4oXkPin1
      Wj9b/4Y/RPnkPoZoUj8mYxI/3C/TPjAutj7qRyQ/hm1LP/ah8D6UdHY/mPbMPg/rOD+rgAg/ml8U
      P+XzKT+2mf4+piEAP4LMHT80Pp0+sn6bPz9jGD8IlEE/GgIMPwa4lj9CD4M+VJP9Pnj2eD7Ggxw/
      /EScPrZM1D71RzI/ggrMPrIT5D54uco+ovyXPwCfNj8WCAE/frshP0ppID/QKtQ+MMtUP0QxJT/q
      vFw/xL7EPqePAj97wEk/qnsmPxBC5T5IBpo+iDIlP6RMeT5HFi8/dIwhP9gEUD/8ghU/KEqYP+AV
      mT5qNNE+6CzgPoShMj8auA8/oqbaPlN1GT+Y7RA/M8NOP6L9cD+WlpM+YFvTPh4LDT8ofyY/xGRL
      P9mRLD+E6C8/CrpTP4tCBz8g+rs+SgLcPhiB8D5MdxI/dmSWPjyxuT4q3w8/lJzSPjZGHT9GBr8+
      WO6bPvr0tD5amzI/509MPwKj3T7ghpY/cNxsP1YWBD9KxSw/lvRyP9C5+D6i+Sk/CA8ZP8xYPD//
      6lo/Oh0HP2jBGD+6f6o+NBUiP5dBSz+fEyI/JEaCPrHvXT98ROY+tMZBPwgH/j4rWjU/Ytv0PqIw
      Rj8HZCo/awdJP8B4vD4kQgU/TgzqPkwvYD+kJjM/VyEkP1KY7j7Uy84+DRY1P14SNT8MOBM/dBgZ
      PxEZAj88nfo+/t4wP1wX0j7eJYQ/XljnPkTAyD4MZPU+pb5AP/YoDT+agq0+TgUSP7CY3z6aKRY/
      Yt8cP7MhBT+ilMY+wC8mPzoBcj9Yrq8+CldaP2t3BT9ctRo/qYeyP7rhij/+7CA/KjidPgLB+D6g
      Ydg+1qnfPqdFLD8e9QQ/agiePnTuKj/+TQ0/qNecPiY6+z6u6hM/fA0HP7g/1T7W6v8+Frb3Prvn
      iz9iUFk/emMjP1smAj+mCuY+4uHwPnhBVz/gOcs+REECP/EgGD/8eAA/aD7xPq28Dz9Q50Y/kufu
      PtxBiD4AZOc+4r7+PoBofT6hiAk/9QYDP/oN/z7IqJA/DT0KPyB2Cz9CB9s+lDdPP9MNkz8TJRo/
      3sc/PwTSKz/yAB0/LtY6P4rqGD8Ovhg/FriOPokASD/EVD0+puc4Pyq9hz8Vw5w/WdB0P/h0rj6O
      VDc/5DbyP4Y+gz9E5yo+oMQuP6Lugj5OJ84+tHrtPoqH9T+s3T4+bncbPwp3CT8+BdQ+QEkZP/NA
      hD8xERo/FI96Poqnuj/Aoyc/GH2XPqAOyz2wYRk+oMpCPy/LYD8MQzQ/7xyDPxCcSD3jVcE/tW9J
      P210Rz8c8zk+bmFmP/hzxD3mJDc/nDeAPhB6uz5ag+4+jLeNP4BHnTz4crw/OlXZPoXGVD/OuSg/
      r51+P3aMLz9QFsQ9mp7pPsiILD4iqOI+sl0IP/qrTT9VIUA/aN15P7zewD+COAM/HhwkP44Vhz+P
      T4A/+e9YP8CfMD9yh5U/eCowP8C7rD7OtUU/EsZMP952Jz/gu9E+PvECP7cSgj8zajg/ImTwPmHS
      QD9UkjQ/4DloP7Hlcz9cVzE/6nAjP0BaVz+Ys+s+3VZOP6KKHT9eE5A/4Ln2PufScT+yY+k/rqmQ
      PxpxuT6c3h0/PaExP3598j5TqyA/0nBpP/lrCj8uSho/8yYPP/7CED+exKI/Pr7ZPgRJKj/a9wc/
      fGSOPo84Oj92K8o/GKbzPjDCjT1OE5I/2iUQP212Tz/+giA/2ZyhP/x3GT/9thQ/rPq8PhC/Wj/V
      gqU/2ocjP74lMj/0JTs/gswpP2qszT4G7o4/BA1wP+OSPT8MbBU/ZmvIPrjhgj+oKk4+EOScP2yr
      ij9UzZw/ejV6P8KQRj+W0Fc/qMocP1muBz8vD0Q/MpeQP1ucJj9HvWQ/QgYvP9o2YD9dKWM/BKhF
      P37DXD8kHx8/6ngAP32Piz9XY30/GHNMP5bKmj8H+Wo/XhZhP//rAD8+L5c/7Ko7P+rlcD9G1Fw/
      OLZ/PxekMD8sD5o/OoRVP3zAPD8Aky0/Izh4P5aHYj/WJ5A/VF1UP298IT9UMR8/gJWVP07lkT9g
      /jA/fJExP7Cemz4gHeI+ZM0eP3TTKD9uWak+UkkKP+ZvGz/80KM/l+cWP0DPGD+/vxI/WzERP7id
      xj4WRQ4/utPkPlfINj9vshI/2LUHPqJ6sz4uhwU/XDVkPnY1oD6SOMY+gBAVPPZxrD6gvsM85E6j
      PliGTT7a1LA+nLUePzp9/D6c0PM+kO09P8RiRT6otjA+WGSXPRzcKD/83Cg+fDuiP1DXbz6YlIQ9
      xKYEP8ewAD+sLm8/Isx7P7I8qz9EDF4/AD2SP+xSJj8764Y/ZAgUPnfzrD9SWAdA5t/qP6rdyD8A
      cTI/fjCCP4Youz/ThTc/S1UPP8AEdD+kcs0/LA/FP+VDtT9M1fM/4+ukP1uunD9O/4g/cW2lP4qc
      yT8VPp0/cGOIPwDcLz9qbrU/ct/IPzfO6L0jWhy+95NjvTKBfD3FQLU9c5G2veGoDDxQkIq+x1XA
      PQKeLb1bBPY9gEOWvmPAgT5LETG+nFASO1Cnrr7dd4W95D3HPDd4Qj0KOtS9fRI6vcbKEz4kVEO+
      w1h9PvwFFj5MFl4+cyuyvjNUjDy+6wY+dcCUPd6oRD1UPtA+XhwhvZJmBj8xk/m7EfSkPaJ3l7vu
      1Uo+vqg4PWePNj4jpS2+iuVjPumy6bz3ymC9TnBnvs21xL6h5wS91AeZPRaskL2jOzS+PVuuvLk9
      Mz4vlbc+xma0PjRsgj7yRN88P6zcve+ZbrqK9SC+ADjpt4NGXL6LZAE9BvuUviy7Hr6MWqQ+25PE
      PSnufb1A1TU6TywnPvXbQj4yK1w9xwI1PRwXhz3NqIA+GZzBvSsT6j7wva68bn/hPgc75jz5B1a9
      kBz5PKL/mb0Ts3E+Dk2CPZmzXj6Incu+dFiCPj+49j22UxW+ecJCvog57z4GJEg+WFCYvg+7Pz2p
      McG+HyvBPQF5QD00vbK+GZeFPUrKyzwhSaE+hkKHPpuEKz5pNco9gqqavkhaNrwzlEO+lN8KvZgY
      HT6Q+yM+vbJAvlqEQjyZ60M92iODPvusq765Cro+WFO0PfcxR75Dh1m8Qs03Pk1TST7ZDpc+zOVN
      PswyCD/GhMC9NPuMvcRlOL4duzs+Kigtvv1Bib3KcBE9PG9ePnkYQL7+jnI7Tc+ZvkpXpb5hXmw9
      FftzvuXmFL6stxm+TTRLvcWWnz58BrM9LkO/vftlx74TaOE9JrZJvft2QT4RYYa+hfCnvu1BBL4w
      gVK+ubg8vjTL47ytvze+icQXvteci7wHk4C+A0EEPlg4fr4vn1K960VDvkKILL4bYyS+UHDTvahq
      Qr6D9Bu+c/Ysvg3FOD2/gxS+aiq/vaCBIb7Rcme+1LY2Pusa0j17jSQ+QscNvIYocz0n2pC8TSep
      vsP3HL7aLLY+lPVKvtOrL76lbeI7KcqQPXlR3j3Mg729+OLLPYc+Zz2b3Ec9hv8Avthkfr42ORK9
      i8Gmvnp04j3H/qa8qBelvRT5HL7et8G9aKQAvhuMab0T2hg+ORBBvVOkd76El4u+HeyLvsmXtDz4
      fQ++giy/PcYjST5v3Jq9i09iveKVNL5X+J28lR6ovqoNxr2VWHs8yxTwvJjfdL3E9JS9qWI2PPC2
      wL29kL28nyc2PvVMhb6q4nK+6SL5u5/kHb69HjM7AcqHvl/nh72m0K29KHdLvowMPb4XmRW+GRGD
      vYZPJT373Zu+VuLHvYaZtz30aEW+WKRlvj60oT1cFWi+6kMmux42mL20SFW+u1D0vfROFz4TXga+
      xm/RPVGlPD5NYqu9YsXevCIS3L2M2pa+4s2bveMRxj31gpU9WTYgvgc7hb6K+fQ9O8wYPIijfL0K
      rpi+mT6BvjYmY72AiRa5UY0OvqlzDL27AzG8bh5DvonixTzv5JC92MS2vl57gz0BTe69TAvzPfdJ
      972f7Sa+EMrHveK5Az3+Q6u9m8kRPccDGLyem7S94itZvnOmWT6rIQK+lqAWPiUDmr4UCCG+fG2N
      PUhkqr5akt495n0jvim7mr7VqaK9u66tvntmbT40xw6+HG90viFzqL38ozm9qIHyPP7en76T4O69
      9ZQuvTki6z68Hhm+YDfPvSia+73eYPu9iMz4vX1uJr7lJKk9CTiZvOx0RT06clm+Yy1dvns2jL5N
      s4W9EroRPSrHG75p5tm97QNOPXxWkb6iwpg9icv1vaAzODsrRKu9H/0Nvl61Ujxmb2m+PZXmvSN4
      hL7sEwW+WOBLPk+ghr58GgA9MQCHPQ1XY75niki+DAgAvhRORD4sUIy9dhg8vudec74bxwA9KnYn
      Pvy6qLsbtKQ+NGRtvWuGIL1KstK+jCiVvVyILr0gqQe+uZumPqjy570Aul2+w0qJvnMp7z1onig8
      cXfsPH6mZr4o7aY9Br5Evarqor5xS+28AULUvdybnr0/hf+977GTvpcvTb4WM06+DqkXvfZvDb0i
      X0i9gAcUPrfxd73DVIA+Otu3vDrZqL6gwKg9ZFKZPt7tU73mw++82hPvO730+z788rc90cWiPUBb
      B74NMwK+Yt8HPmx/Kj4myRy+YVzVvmd3CTzeVlQ9boyEvDKEQj0FTiu+RpNmPkYPoj2RrOs9feUf
      vBYDg74kCMC+7OKRvhf7MD4cOH++/nmFPTdNe72vU9g9PTz1PdRLjb2nRNA86wWUvpCVoz6wuR08
      DoHnvUBx9T2JMt+9I5COPC9DoT6Lp1k+M0WCPljcYD7UuZK+zMJhPgyTgz7xBIE85NsFPkaQizvp
      9tc9Q7y6ve2JjT2TdJG+3vqCvb7tDT6ViWC+oFBgPklRS77PdRE+RGnnvYLeU71amIO+GZyKvsoC
      nT2b56w8ZKYivlmhlT6a1ki+KU4HPvrvmb4MmLm++VbSvv2abD/NuG2+GiyFPvbO571jCR8+Nx9S
      v6WPoL4kOby+3L56PZtyA78wc7k7zre/vogHmr7WFxo+BG4dvtBLYjw07rC+Mkdovl3T3750qsc9
      SCy7vtroqr5S4AO/XSmLvYl0lr7jabq+EqTRPZCME76FqwC//+cUvm9Ep73GOoq+ztaPPqI4gb46
      ThK9o6aNvVzRkr3br/W+VxA3vhCELj3CSqG9UDmGvhb6dL0iJtO90jlvvjRNHD6R67O+/JvXvp2p
      BT5Mb528/3WKvhx2qb4lf3A+CAXpvYX8Uz6Rh/w+o8uFvD49ub4dkaY+DI6DvT+NljsI1508BOij
      PhX4Xzw/xlA/Wjl4PsjSij4p+ts+jaTaPQVz9D6iqSC9H7k+PuT2+z7wK/E+HYW5vkP6l7zRQRc/
      4ladPprbRD4OCDY8w/wTPj83Kj7L2Wk9lD+CPTLFDj+yMQS/+RkIPe1FmD5gzwe+SZUaPu8HzTw+
      f6U+GgOUvZtbAT4VTjE//eypvgZ6uL3lnRw9GovXveKpOzzrm1w9NA4KPoXn3T49qlA+9sPgPs+K
      jT4vEZQ+cpsQvmtiVD4y0mQ9rB//PT74Bj9tfhU/EwebPUClUr5r1sW93b8HP7SLJ77SyZS+QQEa
      vq3KT74tIbY+Nh5SPoYMBr/gDGW8hSztPWZd2r7xCYy+nNBLvTPR774cGIO+Hf5svlgX+z6yPt2+
      ShbyvXy4jj/qi2W8zAoIvoRpWr4MRJM+ef2gvS4SOz97jIq9QqXBvmTirD+8SaI9cRniPJJtwr3R
      EwK/7CFFvxqNzz3eFh2+WC2nPJz2AL/kJlO/oLzgPqC0sb7M0dm+EQMfvn5XO7+hWJS+RjURPggS
      y75DwG49rU90u9DOtz7haLc+naWNv7XU3L48/2w9zmj4vq11Fz3WKyw9zGwTv7MV2b6u5MW+pwmR
      v1Crkr3rTOC9/X2KvG9SAL/3PXo+clhVPaTX/TxxWFU93OUuPhZctT2g1/08Fly1PbRpPj7FCdg+
      52fCPpnhiz4=
